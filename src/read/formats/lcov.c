/* LCOV tracefiles, 1.x and 2.x. A section runs from "SF:path" to "end_of_record":
 *
 *   DA:line,count[,checksum]       BRDA:line,[e|f][U]block,branch,taken
 *   FN:start[,end],name            FNDA:count,name
 *   FNL:index,start[,end]          FNA:index,count,name
 *   MCDC:line,[U]size,t|f,count,index,text
 *   LF LH FNF FNH BRF BRH MCF MCH  the producer's totals
 *
 * Other records, such as TN and VER, hold nothing that covleaf counts. */
#include "model/condition.h"
#include "read/formats/lcov_scan.h"
#include "read/formats/v8_blocks.h"
#include "read/reader.h"

#define SECTION_END "end_of_record"

typedef struct {
    Reading *reading;
    Detail *detail;
    GError **error;
    uint64_t line;
    GString *path;
    uint64_t section_line; /* 0 outside a section */
    Count stated[METRIC_COUNT];
    unsigned has_hit, has_total;
    size_t next_function; /* the FN that the next FNDA probably belongs to */
    GHashTable *leaders;  /* from an FNL index to a Function with its lines */
} Lcov;

static bool malformed(Lcov *lcov, const char *cause) {
    return fail_at(lcov->error, source_name(lcov->reading->source), lcov->line,
                   "%s; the tracefile is damaged or cut off, so produce it again", cause);
}

/* Takes a field of up to nine plain digits, as nearly all are, or leaves it. */
static inline bool take_digits(Text *fields, uint32_t *number) {
    size_t size = 0;
    uint32_t value = 0;
    for (; size < MIN(fields->size, 9) && g_ascii_isdigit(fields->bytes[size]); size++) {
        value = value * 10 + (uint32_t)(fields->bytes[size] - '0');
    }
    if (!size || (size < fields->size && fields->bytes[size] != ',')) {
        return false;
    }
    *number = value;
    *fields = text_skip(*fields, MIN(size + 1, fields->size));
    return true;
}

static inline bool take_count(Lcov *lcov, Text *fields, uint64_t *count) {
    uint32_t plain = 0;
    if (take_digits(fields, &plain)) {
        *count = plain;
        return true;
    }
    return reading_count(lcov->reading, text_cut(fields, ','), lcov->line, count, lcov->error);
}

static inline bool take_line_number(Lcov *lcov, Text *fields, uint32_t *number) {
    return take_digits(fields, number) || reading_line_number(lcov->reading, text_cut(fields, ','),
                                                              lcov->line, number, lcov->error);
}

static bool read_line_record(Lcov *lcov, Text fields) {
    Line line = {0};
    if (!take_line_number(lcov, &fields, &line.number) || !take_count(lcov, &fields, &line.hits)) {
        return false;
    }
    lines_add(&lcov->detail->lines, line);
    return true;
}

/* A text can recur in its block, as "a" does in "(a && b) || (a && c)". Each time is a branch. */
static uint64_t identify_branch(const Points *branches, Point branch, Text text) {
    enum {
        MOST_IN_BLOCK = 1000
    };
    size_t first = branches->count;
    while (first && branches->count - first < MOST_IN_BLOCK &&
           branches->items[first - 1].line == branch.line) {
        first--;
    }
    uint64_t id = text_hash(text, 0);
    for (const Point *earlier = branches->items + first; first < branches->count;
         first++, earlier++) {
        if (earlier->block == branch.block && earlier->id == id) {
            id = text_hash(text_of("again"), id);
        }
    }
    return id;
}

static bool read_branch(Lcov *lcov, Text fields) {
    Point point = {.size = 1};
    if (!take_line_number(lcov, &fields, &point.line)) {
        return false;
    }
    Text block = text_trim(text_cut(&fields, ','));
    bool unreachable = false;
    for (; block.size && g_ascii_isalpha(*block.bytes); block = text_skip(block, 1)) {
        point.exception |= g_ascii_tolower(*block.bytes) == 'e';
        unreachable |= g_ascii_tolower(*block.bytes) == 'u';
    }
    /* The branch is free text, which may hold commas. */
    Text branch = fields;
    Text taken = text_cut_last(&branch, ',');
    uint64_t block_number = UINT32_MAX;
    if (taken.size == fields.size ||
        !(text_is(block, "-1") || text_to_whole(block, &block_number))) {
        return malformed(lcov, "expected BRDA:line,block,branch,taken");
    }
    point.block = (uint32_t)block_number;
    taken = text_trim(taken);
    if (!text_to_whole(text_trim(branch), &point.id)) {
        point.id =
            identify_branch(&lcov->detail->points[METRIC_BRANCHES], point, text_trim(branch));
    }
    if (!text_is(taken, "-") && !take_count(lcov, &taken, &point.hits)) {
        return false;
    }
    if (!unreachable) {
        points_add(&lcov->detail->points[METRIC_BRANCHES], point);
    }
    return true;
}

static Text function_name(Text field) {
    field = text_trim(field);
    return field.size ? field : text_of(ANONYMOUS_FUNCTION);
}

static bool add_function(Lcov *lcov, Text name, Function function) {
    function.name = detail_keep_name(lcov->detail, function_name(name));
    functions_add(&lcov->detail->functions, function);
    return true;
}

static bool read_function(Lcov *lcov, Text fields) {
    Function function = {0};
    if (!take_line_number(lcov, &fields, &function.line)) {
        return false;
    }
    /* A number is the last line only if a comma follows: a function may be called "404". */
    Text name = text_trim(fields);
    uint32_t end = 0;
    if (take_digits(&name, &end) && name.bytes[-1] == ',') {
        function.end_line = end;
        fields = name;
    }
    return add_function(lcov, fields, function);
}

static bool read_function_hits(Lcov *lcov, Text fields) {
    uint64_t hits = 0;
    if (!take_count(lcov, &fields, &hits)) {
        return false;
    }
    Text name = function_name(fields);
    /* Most producers repeat the order of their FN records, which saves a copy and a longer sort. */
    Functions *functions = &lcov->detail->functions;
    if (lcov->next_function < functions->count &&
        text_is(name, functions->items[lcov->next_function].name)) {
        Function *function = &functions->items[lcov->next_function++];
        function->hits = saturating_add(function->hits, hits);
        return true;
    }
    return add_function(lcov, fields, (Function){.hits = hits});
}

static bool read_leader(Lcov *lcov, Text fields) {
    uint64_t index = 0;
    Function leader = {0};
    if (!take_count(lcov, &fields, &index) || !take_line_number(lcov, &fields, &leader.line) ||
        (fields.size && !take_line_number(lcov, &fields, &leader.end_line))) {
        return false;
    }
    g_hash_table_insert(lcov->leaders, GSIZE_TO_POINTER(index), g_memdup2(&leader, sizeof leader));
    return true;
}

static bool read_alias(Lcov *lcov, Text fields) {
    uint64_t index = 0;
    if (!take_count(lcov, &fields, &index)) {
        return false;
    }
    const Function *leader = g_hash_table_lookup(lcov->leaders, GSIZE_TO_POINTER(index));
    Function alias = leader ? *leader : (Function){0};
    return take_count(lcov, &fields, &alias.hits) && add_function(lcov, fields, alias);
}

/* GCC's text only repeats the index. That of llvm2lcov reads "'a' in 'a && b'". */
static const char *condition_text(Lcov *lcov, Text text) {
    uint64_t index = 0;
    if (!text.size || text_to_whole(text, &index)) {
        return NULL;
    }
    size_t after_condition = text_from(text, "' in '").size;
    if (text_starts_with(text, "'") && after_condition && after_condition < text.size) {
        text = (Text){text.bytes + 1, text.size - after_condition - 1};
    }
    return detail_keep_name(lcov->detail, text);
}

/* lcov tells a line's decisions apart by their size alone, and counts the unreachable ones too. */
static bool read_condition(Lcov *lcov, Text fields) {
    Condition condition = {0};
    if (!take_line_number(lcov, &fields, &condition.line)) {
        return false;
    }
    Text size = text_trim(text_cut(&fields, ','));
    Text sense = text_trim(text_cut(&fields, ','));
    Text hits = text_cut(&fields, ',');
    Text index = text_trim(text_cut(&fields, ','));
    size = text_skip(size, size.size && g_ascii_tolower(*size.bytes) == 'u');
    int letter = sense.size == 1 ? g_ascii_tolower(*sense.bytes) : 0;
    if (!text_to_uint32(size, &condition.decision) || !text_to_uint32(index, &condition.index) ||
        (letter != 't' && letter != 'f')) {
        return malformed(lcov, "expected MCDC:line,size,sense,count,index,text");
    }
    condition.sense = letter == 't' ? SENSE_TRUE : SENSE_FALSE;
    condition.text = condition_text(lcov, text_trim(fields));
    if (!take_count(lcov, &hits, &condition.hits)) {
        return false;
    }
    points_add(&lcov->detail->points[METRIC_CONDITIONS], condition_point(condition));
    return true;
}

static bool close_section(Lcov *lcov) {
    unsigned complete = lcov->has_hit & lcov->has_total;
    /* With FNL records the totals count leaders, but lcov itself reports every name. */
    if (g_hash_table_size(lcov->leaders)) {
        complete &= ~METRIC_BIT(METRIC_FUNCTIONS);
        g_hash_table_remove_all(lcov->leaders);
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (complete & METRIC_BIT(metric)) {
            record_state(&lcov->reading->record, metric, lcov->stated[metric]);
        }
    }
    lcov->reading->record.merges_loosely = v8_blocks_suspected(lcov->path->str, lcov->detail);
    uint64_t line = lcov->section_line;
    lcov->section_line = 0;
    lcov->has_hit = lcov->has_total = 0;
    lcov->next_function = 0;
    return reading_commit(lcov->reading, (Text){lcov->path->str, lcov->path->len}, line,
                          lcov->error);
}

static bool close_unfinished_section(Lcov *lcov) {
    if (!lcov->section_line) {
        return true;
    }
    reading_warn_damage(lcov->reading, lcov->section_line,
                        "this section has no " SECTION_END
                        ", so the tracefile may be cut off; let the tool finish, copy the file "
                        "again, or add that line if nothing is missing");
    return close_section(lcov);
}

static bool open_section(Lcov *lcov, Text path) {
    if (!close_unfinished_section(lcov)) {
        return false;
    }
    path = text_trim(path);
    g_string_append_len(g_string_truncate(lcov->path, 0), path.bytes, (gssize)path.size);
    lcov->section_line = lcov->line;
    return true;
}

enum {
    TAG_BYTES = 8
};

typedef struct {
    char tag[TAG_BYTES];
    bool (*read)(Lcov *lcov, Text fields); /* NULL for a total */
    Metric metric;
    bool is_hit;
} RecordType;

static const RecordType record_types[] = {
    {"FN", .read = read_function},
    {"FNDA", .read = read_function_hits},
    {"DA", .read = read_line_record},
    {"BRDA", .read = read_branch},
    {"FNL", .read = read_leader},
    {"FNA", .read = read_alias},
    {"SF", .read = open_section},
    {"KF", .read = open_section},
    {"MCDC", .read = read_condition},
    {"MCF", .metric = METRIC_CONDITIONS},
    {"MCH", .metric = METRIC_CONDITIONS, .is_hit = true},
    {"LF", .metric = METRIC_LINES},
    {"LH", .metric = METRIC_LINES, .is_hit = true},
    {"FNF", .metric = METRIC_FUNCTIONS},
    {"FNH", .metric = METRIC_FUNCTIONS, .is_hit = true},
    {"BRF", .metric = METRIC_BRANCHES},
    {"BRH", .metric = METRIC_BRANCHES, .is_hit = true},
};

static const RecordType *record_type(Text tag) {
    uint64_t upper = 0;
    for (size_t i = 0; i < MIN(tag.size, TAG_BYTES); i++) {
        upper |= (uint64_t)(tag.bytes[i] & 0xdf) << 8 * i;
    }
    upper = GUINT64_TO_LE(upper);
    for (size_t i = 0; i < G_N_ELEMENTS(record_types); i++) {
        if (memcmp(&upper, record_types[i].tag, TAG_BYTES) == 0) {
            return &record_types[i];
        }
    }
    return NULL;
}

static bool read_total(Lcov *lcov, const RecordType *type, Text fields) {
    Count *stated = &lcov->stated[type->metric];
    if (type->is_hit) {
        lcov->has_hit |= METRIC_BIT(type->metric);
        return take_count(lcov, &fields, &stated->hit);
    }
    lcov->has_total |= METRIC_BIT(type->metric);
    return take_count(lcov, &fields, &stated->total);
}

/* Whether the input ends in the first line of a section, which then has nothing else to show it. */
static bool is_cut_start(const Lcov *lcov, Text line) {
    return source_ended_mid_line(lcov->reading->source) && !lcov->section_line &&
           (text_is(line, "S") || text_is(line, "T") || text_is(line, "TN") ||
            text_starts_with(line, "TN:"));
}

static bool read_record(Lcov *lcov, Text text) {
    /* Files that were joined leave byte order marks, and section ends with no line break. */
    text = text_trim(text_without_bom(text));
    if (text.size >= strlen(SECTION_END) && (*text.bytes | 0x20) == 'e' &&
        g_ascii_strncasecmp(text.bytes, SECTION_END, strlen(SECTION_END)) == 0) {
        text = text_without_bom(text_skip(text, strlen(SECTION_END)));
        if (lcov->section_line && !close_section(lcov)) {
            return false;
        }
    }
    if (!text.size || *text.bytes == '#') {
        return true;
    }
    if (is_cut_start(lcov, text)) {
        reading_warn_damage(
            lcov->reading, lcov->line,
            "the tracefile is cut off in this line; let the tool finish, or copy the file again");
    }
    Text tag = text_cut(&text, ':');
    const RecordType *type = record_type(text_trim(tag));
    if (!type) {
        /* Between sections, a title or a log line loses nothing. Nor does the rest of a data: URL.
         */
        bool has_colon = text.bytes > tag.bytes + tag.size;
        bool continues_url =
            g_str_has_prefix(lcov->path->str, "data:") && !lcov->detail->lines.count;
        return has_colon || !lcov->section_line || continues_url ||
               malformed(lcov, "this is not an LCOV record");
    }
    if (!lcov->section_line && type->read != open_section) {
        return malformed(lcov, "this record follows no SF line");
    }
    return type->read ? type->read(lcov, text) : read_total(lcov, type, text);
}

/* Functions are most of what the scan leaves, so they skip the search for the record's type. */
static bool read_line(Lcov *lcov, Text line) {
    lcov->line++;
    if (lcov->section_line && text_starts_with(line, "FN:")) {
        return read_function(lcov, text_skip(line, strlen("FN:")));
    }
    if (lcov->section_line && text_starts_with(line, "FNDA:")) {
        return read_function_hits(lcov, text_skip(line, strlen("FNDA:")));
    }
    return read_record(lcov, line);
}

static bool read_lines(Lcov *lcov, Text lines) {
    while (lines.size) {
        if (lcov->section_line && *lines.bytes != 'F') {
            lcov->line += lcov_scan(&lines, lcov->detail);
        }
        if (lines.size && !read_line(lcov, text_cut(&lines, '\n'))) {
            return false;
        }
    }
    return true;
}

static bool read_lcov(Reading *reading, GError **error) {
    g_autoptr(GString) path = g_string_new("");
    g_autoptr(GHashTable) leaders = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Lcov lcov = {.reading = reading,
                 .detail = &reading->record.detail,
                 .error = error,
                 .path = path,
                 .leaders = leaders};
    GError *failure = NULL;
    for (Text lines; source_next_lines(reading->source, lcov.line, &lines, &failure);) {
        if (!read_lines(&lcov, lines)) {
            return false;
        }
    }
    if (failure) {
        g_propagate_error(error, failure);
        return false;
    }
    reading->line_count = lcov.line;
    return close_unfinished_section(&lcov);
}

static bool has_tag(Text line, const char *tag) {
    return line.size >= strlen(tag) && g_ascii_strncasecmp(line.bytes, tag, strlen(tag)) == 0;
}

static Bid bid_lcov(Text head) {
    bool is_first = true;
    bool has_section = false;
    while (head.size) {
        Text line = text_trim(text_cut(&head, '\n'));
        if (is_first && (has_tag(line, "TN:") || has_tag(line, "SF:"))) {
            return BID_CERTAIN;
        }
        if (has_section && (has_tag(line, "DA:") || has_tag(line, "FN") || has_tag(line, "LF:"))) {
            return BID_POSSIBLE;
        }
        has_section |= has_tag(line, "SF:");
        is_first &= !line.size || *line.bytes == '#';
    }
    return BID_NONE;
}

const Reader reader_lcov = {
    .format = {.name = "lcov", .merge_caveat = V8_MERGE_CAVEAT},
    .description = "LCOV tracefile",
    .richness = 70,
    .section_end = SECTION_END,
    .bid = bid_lcov,
    .read = read_lcov,
};
