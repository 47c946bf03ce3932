/* Cobertura XML, which the tools of most languages can write.
 *
 *   coverage > sources > source
 *            > packages > package > classes > class[name, filename]
 *                > methods > method[name, signature, hits?] > lines > line[number, hits]
 *                > lines > line[number, hits, condition-coverage="50% (1/2)"?]
 *
 * A method's lines repeat its class's, so they only tell where it starts and whether it ran. Rates
 * and the root's counts often disagree with the content, and are not read. */
#include "read/formats/cobertura_names.h"
#include "read/xml_reading.h"

enum {
    IN_CLASS = XML_TOP + 1,
    IN_METHOD,
};

typedef struct {
    Reading *reading;
    Detail *detail;
    MethodNamer *namer;
    char *path;
    uint64_t class_line;
    Function method;
    bool method_states_hits;
    bool method_has_lines;
} Cobertura;

static bool close_source(XmlElement *element, void *user, GError **error G_GNUC_UNUSED) {
    reading_add_base(((Cobertura *)user)->reading, element->text);
    return true;
}

static bool open_class(XmlElement *element, void *user, GError **error) {
    Cobertura *cobertura = user;
    Text path;
    if (!xml_text(cobertura->reading, element, "filename", &path, error)) {
        return false;
    }
    g_free(cobertura->path);
    cobertura->path = text_copy(path);
    cobertura->class_line = element->line;
    method_namer_enter_class(cobertura->namer, xml_optional_text(element, "name"), cobertura->path);
    return true;
}

static bool close_class(XmlElement *element G_GNUC_UNUSED, void *user, GError **error) {
    Cobertura *cobertura = user;
    return reading_commit(cobertura->reading, text_of(cobertura->path), cobertura->class_line,
                          error);
}

static bool open_method(XmlElement *element, void *user, GError **error) {
    Cobertura *cobertura = user;
    cobertura->method =
        (Function){.name = method_namer_name(cobertura->namer, xml_optional_text(element, "name"),
                                             xml_optional_text(element, "signature"))};
    cobertura->method_states_hits = xml_attribute(element, "hits").bytes != NULL;
    cobertura->method_has_lines = false;
    return xml_optional_count(cobertura->reading, element, "hits", &cobertura->method.hits, error);
}

static bool close_method(XmlElement *element G_GNUC_UNUSED, void *user,
                         GError **error G_GNUC_UNUSED) {
    Cobertura *cobertura = user;
    if (cobertura->method_has_lines) {
        functions_add(&cobertura->detail->functions, cobertura->method);
    }
    return true;
}

static bool take_line(Cobertura *cobertura, XmlElement *element, Line *line, GError **error) {
    return xml_line_number(cobertura->reading, element, "number", &line->number, error) &&
           xml_count(cobertura->reading, element, "hits", &line->hits, error);
}

/* The first line that ran is the best witness of how often the method was called. */
static bool open_method_line(XmlElement *element, void *user, GError **error) {
    Cobertura *cobertura = user;
    Function *method = &cobertura->method;
    Line line = {0};
    if (!take_line(cobertura, element, &line, error)) {
        return false;
    }
    if (!cobertura->method_states_hits && !method->hits) {
        method->hits = line.hits;
    }
    method->line = cobertura->method_has_lines ? MIN(method->line, line.number) : line.number;
    cobertura->method_has_lines = true;
    return true;
}

static bool open_line(XmlElement *element, void *user, GError **error) {
    Cobertura *cobertura = user;
    Line line = {0};
    if (!take_line(cobertura, element, &line, error)) {
        return false;
    }
    lines_add(&cobertura->detail->lines, line);
    Text pair = xml_optional_text(element, "condition-coverage");
    text_cut(&pair, '(');
    if (!pair.size) {
        return true;
    }
    Reading *reading = cobertura->reading;
    Count branches;
    return reading_count(reading, text_cut(&pair, '/'), element->line, &branches.hit, error) &&
           reading_count(reading, text_cut(&pair, ')'), element->line, &branches.total, error) &&
           xml_add_tally(reading, element, &cobertura->detail->points[METRIC_BRANCHES], line.number,
                         branches, error);
}

static const XmlRule rules[] = {
    {IN_CLASS, "line", XML_NOWHERE, open_line, NULL},
    {IN_METHOD, "line", XML_NOWHERE, open_method_line, NULL},
    {IN_CLASS, "method", IN_METHOD, open_method, close_method},
    {XML_TOP, "class", IN_CLASS, open_class, close_class},
    {XML_TOP, "source", XML_NOWHERE, NULL, close_source},
    {0},
};

static bool read_cobertura(Reading *reading, GError **error) {
    g_autoptr(MethodNamer) namer = method_namer_new();
    Cobertura cobertura = {.reading = reading, .detail = &reading->record.detail, .namer = namer};
    bool succeeded = xml_read(reading->source, "coverage", rules, &cobertura, error);
    g_free(cobertura.path);
    return succeeded;
}

static Bid bid(Text head) {
    static const char *const children[] = {"sources", "packages", NULL};
    return xml_bid(head, "coverage", children);
}

const Reader reader_cobertura = {
    .format = {.name = "cobertura"},
    .description = "Cobertura XML",
    .richness = 50,
    .bid = bid,
    .read = read_cobertura,
};
