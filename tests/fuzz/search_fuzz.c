/* What looks at any file of a checkout: the search for inputs, and the matching of JVM paths. */
#include "fuzz/fuzz.h"
#include "read/paths/jvm.h"
#include "read/reader.h"
#include "read/search/unreadable.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text content = {(const char *)data, size};
    g_autoptr(Source) source = source_from_text("input", content);
    g_autofree char *cause =
        reader_for(source_head(source), BID_POSSIBLE) ? NULL : unreadable_describe(source);
    g_autofree char *package = jvm_package_of(content);
    g_autofree char *artifact = jvm_artifact_of(content);
    require(!cause || g_str_has_prefix(cause, "input:"));
    require(!package || text_is_utf8(text_of(package)));
    require(!artifact || text_is_utf8(text_of(artifact)));
    return 0;
}
