/* A document's parts, for the files that show it. */
#pragma once

#include "views/review/document.h"

typedef struct {
    const char *prose, *name;
} Sentence;

typedef struct {
    const char *heading;
    Table *table;
    GArray *excerpts; /* Excerpt; a section has these or rows */
    bool is_folded;
} Section;

struct Document {
    const char *title;
    GArray *sentences, *sections;
    bool folds;
    GStringChunk *texts;
};

static inline const Section *document_section_at(const Document *document, size_t index) {
    return &g_array_index(document->sections, Section, index);
}

static inline size_t section_size(const Section *section) {
    return section->table->rows->len + section->excerpts->len;
}
