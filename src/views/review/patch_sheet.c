#include "views/review/patch_sheet.h"

#include <inttypes.h>

enum {
    MOST_RANGES_SHOWN = 30
};

static char *ranges_text(const GArray *ranges) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(ranges->len, MOST_RANGES_SHOWN); i++) {
        LineRange range = g_array_index(ranges, LineRange, i);
        g_string_append_printf(text, "%s%" PRIu32, i ? ", " : "", range.first);
        if (range.last > range.first) {
            g_string_append_printf(text, "-%" PRIu32, range.last);
        }
    }
    if (ranges->len > MOST_RANGES_SHOWN) {
        g_string_append_printf(text, " and %u more", ranges->len - MOST_RANGES_SHOWN);
    }
    return g_string_free(text, false);
}

void patch_sheet_add(Sheet *sheet, const PatchCoverage *patch, int precision) {
    sheet_table(sheet, "Changed lines");
    sheet_column(sheet, COLUMN_NAME, "File");
    sheet_column(sheet, COLUMN_FIGURE, "Lines");
    sheet_column(sheet, COLUMN_FIGURE, "Covered");
    sheet_column(sheet, COLUMN_TEXT, "Missed");
    for (size_t i = 0; i < patch->files->len; i++) {
        const ChangedFile *file = &g_array_index(patch->files, ChangedFile, i);
        g_autofree char *missed = ranges_text(file->missed);
        sheet_row(sheet, 0);
        sheet_cell(sheet, TINT_PLAIN, "%s", file->path);
        sheet_cell(sheet, tint_for(file->lines, precision), "%s",
                   count_percent(file->lines, precision).text);
        sheet_cell(sheet, TINT_PLAIN, "%" PRIu64 "/%" PRIu64, file->lines.hit, file->lines.total);
        sheet_cell(sheet, TINT_PLAIN, "%s", missed);
    }
    sheet_table(sheet, "Changed, but not in the coverage data");
    sheet_column(sheet, COLUMN_NAME, "File");
    for (size_t i = 0; i < patch->absent->len; i++) {
        sheet_row(sheet, 0);
        sheet_cell(sheet, TINT_PLAIN, "%s", (const char *)patch->absent->pdata[i]);
    }
}
