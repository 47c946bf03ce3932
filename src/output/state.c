#include "output/state.h"

#include "base/parallel.h"

Text output_file_text(const OutputFile *file) {
    size_t size = 0;
    const char *bytes = file->content ? g_bytes_get_data(file->content, &size) : NULL;
    return (Text){size ? bytes : "", size};
}

bool output_fail(const Output *output, const char *path, const char *action, GError **error) {
    g_autofree char *name = g_build_path("/", output->directory, path, NULL);
    return writer_fail(name, action, "choose another directory", error);
}

typedef struct {
    Output *output;
    void (*step)(Output *, OutputFile *);
} Pass;

static void take_step(size_t index, G_GNUC_UNUSED unsigned worker, void *user) {
    const Pass *pass = user;
    pass->step(pass->output, pass->output->files->pdata[index]);
}

bool output_each(Output *output, void (*step)(Output *, OutputFile *), GError **error) {
    parallel_for(step ? output->files->len : 0, output->jobs, take_step, &(Pass){output, step});
    for (unsigned i = 0; i < output->files->len; i++) {
        OutputFile *file = output->files->pdata[i];
        if (file->failure) {
            g_propagate_error(error, g_steal_pointer(&file->failure));
            return false;
        }
    }
    return true;
}
