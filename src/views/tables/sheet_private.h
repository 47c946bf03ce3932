/* A sheet's parts, for the files that show it. */
#pragma once

#include "views/tables/sheet.h"

typedef struct {
    const char *text;
    Tint tint;
} SheetCell;

typedef struct {
    ColumnKind kind;
    const char *heading;
} SheetColumn;

typedef struct {
    const char *heading;
    GArray *columns; /* SheetColumn */
    GArray *merits;  /* a double for each row */
    GArray *cells;   /* SheetCell, row by row */
} SheetTable;

struct Sheet {
    const char *title, *subtitle, *subtitle_name;
    GPtrArray *tables; /* SheetTable */
    GStringChunk *texts;
};
