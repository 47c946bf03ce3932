#include "output/output_steps.h"

#include "base/parallel.h"
#include "output/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static void file_free(void *pointer) {
    OutputFile *file = pointer;
    g_free(file->path);
    g_clear_pointer(&file->content, g_bytes_unref);
    scene_free(file->scene);
    g_free(file->staged);
    g_clear_error(&file->failure);
    g_free(file);
}

Output *output_new(const char *directory, unsigned jobs) {
    Output *output = g_new0(Output, 1);
    output->directory = g_strdup(directory);
    output->jobs = MAX(jobs, 1);
    pthread_mutex_init(&output->adding, NULL);
    output->files = g_ptr_array_new_with_free_func(file_free);
    output->listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    output->dropped = g_hash_table_new(g_str_hash, g_str_equal);
    output->changes.written = g_ptr_array_new();
    output->changes.removed = g_ptr_array_new();
    return output;
}

void output_free(Output *output) {
    if (output) {
        g_ptr_array_unref(output->changes.written);
        g_ptr_array_unref(output->changes.removed);
        g_hash_table_unref(output->dropped);
        g_hash_table_unref(output->listed);
        g_ptr_array_unref(output->files);
        pthread_mutex_destroy(&output->adding);
        g_free(output->directory);
        g_free(output);
    }
}

static void add(Output *output, OutputFile file) {
    pthread_mutex_lock(&output->adding);
    g_ptr_array_add(output->files, g_memdup2(&file, sizeof file));
    pthread_mutex_unlock(&output->adding);
}

void output_add_text(Output *output, const char *path, Text content) {
    add(output, (OutputFile){g_strdup(path), .content = g_bytes_new(content.bytes, content.size)});
}

void output_add_image(Output *output, const char *path, Scene *scene, PngOptions png) {
    if (g_str_has_suffix(path, ".png")) {
        add(output, (OutputFile){g_strdup(path), .scene = scene_keep(scene), .png = png});
        return;
    }
    g_autoptr(GString) svg = g_string_new(NULL);
    scene_append_svg(scene, svg);
    output_add_text(output, path, (Text){svg->str, svg->len});
}

static int compare_files(const void *a, const void *b) {
    return strcmp((*(OutputFile *const *)a)->path, (*(OutputFile *const *)b)->path);
}

/* Moves a file down to join the `kept` before it, so that the rest can be cut off in one step. */
static void keep_file(GPtrArray *files, unsigned index, unsigned *kept) {
    OutputFile *file = files->pdata[index];
    files->pdata[index] = files->pdata[*kept];
    files->pdata[(*kept)++] = file;
}

void output_filter(Output *output, bool (*keep)(const char *path, Text content, void *user),
                   void *user) {
    g_ptr_array_sort(output->files, compare_files);
    unsigned kept = 0;
    for (unsigned i = 0; i < output->files->len; i++) {
        const OutputFile *file = output->files->pdata[i];
        if (keep(file->path, output_file_text(file), user)) {
            keep_file(output->files, i, &kept);
        }
    }
    g_ptr_array_set_size(output->files, (int)kept);
}

Text output_file_text(const OutputFile *file) {
    size_t size = 0;
    const char *bytes = file->content ? g_bytes_get_data(file->content, &size) : NULL;
    return (Text){size ? bytes : "", size};
}

bool output_fail(const Output *output, const char *path, const char *action, GError **error) {
    int cause = errno;
    const char *remedy = "";
    if (cause == ENOSPC || cause == EDQUOT) {
        remedy = "; free some space and run again";
    } else if (cause == EACCES || cause == EPERM || cause == EROFS) {
        remedy = "; check the permissions, or choose another directory";
    } else if (cause == ENOTDIR) {
        remedy = "; choose another directory";
    }
    g_autofree char *name = g_build_filename(output->directory, path, NULL);
    return fail_at(error, name, 0, "cannot %s: %s%s", action, g_strerror(cause), remedy);
}

typedef struct {
    Output *output;
    void (*step)(Output *, OutputFile *, unsigned worker);
} Pass;

static void take_step(size_t index, unsigned worker, void *user) {
    const Pass *pass = user;
    pass->step(pass->output, pass->output->files->pdata[index], worker);
}

bool output_each(Output *output, void (*step)(Output *, OutputFile *, unsigned worker),
                 GError **error) {
    parallel_for(output->files->len, output->jobs, take_step, &(Pass){output, step});
    for (unsigned i = 0; i < output->files->len; i++) {
        OutputFile *file = output->files->pdata[i];
        if (file->failure) {
            g_propagate_error(error, g_steal_pointer(&file->failure));
            return false;
        }
    }
    return true;
}

static bool same_content(const OutputFile *a, const OutputFile *b) {
    if (a->scene && b->scene) {
        return scene_hash(a->scene, a->png) == scene_hash(b->scene, b->png);
    }
    return a->content && b->content && g_bytes_equal(a->content, b->content);
}

static bool has_file_as_parent(const char *path, GHashTable *files) {
    g_autofree char *parent = g_strdup(path);
    for (char *end; (end = strrchr(parent, '/'));) {
        *end = '\0';
        if (g_hash_table_contains(files, parent)) {
            return true;
        }
    }
    return false;
}

/* Sorts the files and drops repeats. */
static bool check_files(Output *output, GError **error) {
    GPtrArray *files = output->files;
    g_ptr_array_sort(files, compare_files);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned kept = 0;
    for (unsigned i = 0; i < files->len; i++) {
        OutputFile *file = files->pdata[i];
        const OutputFile *twin = g_hash_table_lookup(seen, file->path);
        if (!manifest_allows(text_of(file->path))) {
            return fail_at(error, output->directory, 0, "cannot write a file named \"%s\" here",
                           file->path);
        }
        if (twin ? !same_content(file, twin) : has_file_as_parent(file->path, seen)) {
            return fail_at(error, output->directory, 0, "two files would clash at \"%s\"",
                           file->path);
        }
        if (!twin) {
            g_hash_table_insert(seen, file->path, file);
            keep_file(files, i, &kept);
        }
    }
    g_ptr_array_set_size(files, (int)kept);
    return true;
}

static bool open_root(Output *output, bool writing, GError **error) {
    bool needed = writing && output->files->len;
    if (needed && g_mkdir_with_parents(output->directory, 0777) != 0) {
        return output_fail(output, "", "make the directory", error);
    }
    output->root = open(output->directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (output->root < 0) {
        return (!needed && errno == ENOENT) || output_fail(output, "", "open it", error);
    }
    /* The lock ends with the process, however that ends. Some network file systems have no locks;
     * files still appear whole there. */
    TEMP_FAILURE_RETRY(flock(output->root, writing ? LOCK_EX : LOCK_SH));
    return true;
}

static const OutputChanges *run(Output *output, bool writing, GError **error) {
    if (!check_files(output, error) || !open_root(output, writing, error)) {
        return NULL;
    }
    bool done = output_survey(output, error) &&
                (!writing || output->root < 0 || output_update(output, error));
    if (output->root >= 0) {
        close(output->root);
    }
    return done ? &output->changes : NULL;
}

const OutputChanges *output_commit(Output *output, GError **error) {
    return run(output, true, error);
}

const OutputChanges *output_compare(Output *output, GError **error) {
    return run(output, false, error);
}
