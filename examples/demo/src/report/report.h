#pragma once

#include <stdbool.h>
#include <stddef.h>

void report_distance(char *out, size_t size, double metres, bool imperial);
void report_duration(char *out, size_t size, double hours);
const char *report_grade(double metres, double climb);
