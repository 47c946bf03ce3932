#include "read/pages/page_figures.h"

#include "read/pages/page_lines.h"

typedef enum {
    RATE_NONE, /* "-" */
    RATE_ZERO,
    RATE_PART,
    RATE_FULL,
} Rate;

typedef struct {
    uint64_t value;
    bool negative;
} Number;

static bool is_one_of(char character, const char *set) {
    return character && strchr(set, character);
}

static Text take_run(Text *rest, const char *set) {
    Text run = {rest->bytes, 0};
    while (run.size < rest->size && is_one_of(run.bytes[run.size], set)) {
        run.size++;
    }
    *rest = text_skip(*rest, run.size);
    return run;
}

/* Each take_ function leaves `rest` alone when it fails. */
static bool take_sign(Text *rest, const char *sign) {
    Text text = *rest;
    take_run(&text, " \t\r()");
    if (!text_starts_with(text, sign)) {
        return false;
    }
    *rest = text_skip(text, strlen(sign));
    return true;
}

static bool take_rate(Text *rest, Rate *rate) {
    Text text = *rest;
    if (take_sign(&text, "-")) {
        if (text.size && !g_ascii_isspace(text.bytes[0])) {
            return false;
        }
        *rate = RATE_NONE;
    } else {
        take_sign(&text, "");
        Text whole = take_run(&text, "0123456789");
        take_run(&text, ".,0");
        bool is_round = !take_run(&text, "0123456789").size;
        if (!whole.size || !take_sign(&text, "%")) {
            return false;
        }
        *rate = is_round && text_is(whole, "0")     ? RATE_ZERO
                : is_round && text_is(whole, "100") ? RATE_FULL
                                                    : RATE_PART;
    }
    *rest = text;
    return true;
}

static bool take_number(Text *rest, Number *number) {
    Text text = *rest;
    Rate rate;
    if (take_rate(&text, &rate)) {
        return false;
    }
    bool negative = take_sign(&text, "-");
    take_sign(&text, "");
    uint64_t value = 0;
    if (!text_to_whole(take_run(&text, "0123456789"), &value) ||
        (text.size && !is_one_of(text.bytes[0], " \t\r/)"))) {
        return false;
    }
    *number = (Number){value, negative};
    *rest = text;
    return true;
}

static bool count_of(Number hit, Number total, Count *count) {
    *count = (Count){hit.negative ? total.value - hit.value : hit.value, total.value};
    return !total.negative && hit.value <= total.value;
}

bool figures_take_rated(Text *rest, Count *count) {
    Rate rate;
    Number first = {0};
    Number second = {0};
    if (!take_rate(rest, &rate) || (!take_number(rest, &first) && rate != RATE_NONE)) {
        return false;
    }
    if (take_sign(rest, "/")) {
        /* Under --missed, "100.0 % 0 / 14" means that none is missed. */
        first.negative |= rate == RATE_FULL && !first.value;
        return take_number(rest, &second) && count_of(first, second, count);
    }
    bool has_second = take_number(rest, &second);
    for (Number category; take_number(rest, &category);) {
    }
    /* genhtml 2.x leaves a zero's cell empty, so the second number may be a later column's. It
     * prints 0% and 100% only when they are exact, which are just those cases. */
    if (rate != RATE_PART) {
        return count_of((Number){.negative = rate == RATE_FULL}, first, count);
    }
    return has_second && count_of(second, first, count);
}

bool figures_take_pair(Text *rest, uint64_t *first, uint64_t *second) {
    Number numbers[2];
    Rate rate;
    if (!take_number(rest, &numbers[0]) || !take_number(rest, &numbers[1]) ||
        !take_rate(rest, &rate) || numbers[0].negative || numbers[1].negative) {
        return false;
    }
    *first = numbers[0].value;
    *second = numbers[1].value;
    return true;
}

void figures_split(Text line, Text *name, Text *figures) {
    Text before = line;
    Text start = text_skip(line, line.size);
    for (Text word; (word = page_last_word(&before)).size;) {
        take_run(&word, "0123456789.,%/()-");
        if (word.size) {
            break;
        }
        Text candidate = text_skip(line, before.size);
        Text probe = candidate;
        Rate rate;
        if (take_rate(&probe, &rate)) {
            start = candidate;
        }
    }
    *name = text_trim((Text){line.bytes, line.size - start.size});
    *figures = start;
}
