#include "report.h"

const char *report_grade(double metres, double climb) {
    double effort = metres / 1000 + climb / 100;
    if (effort < 10) {
        return "easy";
    }
    if (effort < 25) {
        return "moderate";
    }
    return "strenuous";
}
