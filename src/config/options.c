#include "config/options.h"

#include "base/text.h"

const Option options[OPTION_COUNT] = {
#define OPTION(id, ...) [OPTION_##id] = {__VA_ARGS__},
#include "config/options/all.def"
#undef OPTION
};

bool option_name_matches(const char *typed, const char *name) {
    for (; *name; typed++, name++) {
        if ((*typed == '_' ? '-' : g_ascii_tolower(*typed)) != *name) {
            return false;
        }
    }
    return !*typed;
}

OptionId option_by_flag(const char *flag, CommandSet commands) {
    OptionId id = 0;
    while (id < OPTION_COUNT && !(options[id].flag && options[id].commands & commands &&
                                  option_name_matches(flag, options[id].flag))) {
        id++;
    }
    return id;
}

OptionId option_by_key(const char *key) {
    OptionId id = 0;
    while (id < OPTION_COUNT && !(options[id].key && option_name_matches(key, options[id].key))) {
        id++;
    }
    return id;
}

const char *option_likely_flag(const char *flag, CommandSet commands) {
    const char *flags[OPTION_COUNT + 1] = {0};
    for (size_t id = 0, count = 0; id < OPTION_COUNT; id++) {
        if (options[id].flag && options[id].commands & commands) {
            flags[count++] = options[id].flag;
        }
    }
    return text_likely_meant(flag, flags);
}

static const char *likely_key(const char *key) {
    /* A flag's name is the likeliest slip: "style" for "badge.style". */
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (options[id].key && options[id].flag && option_name_matches(key, options[id].flag)) {
            return options[id].key;
        }
    }
    const char *keys[OPTION_COUNT + 1] = {0};
    for (size_t id = 0, count = 0; id < OPTION_COUNT; id++) {
        if (options[id].key) {
            keys[count++] = options[id].key;
        }
    }
    return text_likely_meant(key, keys);
}

bool option_refuse_key(const char *key, const char *file, unsigned line, GError **error) {
    const char *meant = likely_key(key);
    return meant ? fail_at(error, file, line, "unknown key '%s'; did you mean '%s'?", key, meant)
                 : fail_at(error, file, line, "unknown key '%s'; remove it, or check its spelling",
                           key);
}
