/* One badge in a file of its own, as the project's badge settings describe it. */
#pragma once

#include "model/report.h"
#include "views/badges/badges.h"

typedef struct {
    const char *path;   /* borrowed; "-" is standard output */
    const char *format; /* "svg", "png" or "json" */
    BadgeLook look;
} BadgeFile;

/* Checks the name and the settings, which needs no report. */
bool badge_file_init(BadgeFile *file, const Project *project, const char *path, GError **error);
bool badge_file_write(const BadgeFile *file, Project *project, const Report *report,
                      GError **error);
