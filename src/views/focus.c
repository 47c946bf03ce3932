#include "views/focus.h"

bool focus_find(Focus *focus, const Report *report, const char *module, const char *suite,
                GError **error) {
    *focus = (Focus){.report = report};
    return (!module || (focus->module = report_find_module(report, module, error))) &&
           (!suite || (focus->suite = report_find_suite(report, suite, error)));
}

const Totals *focus_totals(Focus focus) {
    static const Totals nothing = {0};
    const Totals *totals =
        report_totals_of(focus.suite ? focus.suite->report : focus.report, focus.module);
    return totals ? totals : &nothing;
}

const Report *focus_report_in(Focus focus, const Report *earlier) {
    if (!earlier || !focus.suite) {
        return earlier;
    }
    const Suite *then = report_find_suite(earlier, focus.suite->name, NULL);
    return then ? then->report : NULL;
}

const Totals *focus_totals_in(Focus focus, const Report *earlier) {
    const Report *then = focus_report_in(focus, earlier);
    return then ? report_totals_of(then, focus.module) : NULL;
}

const Totals *focus_series(Focus focus, const Trend *trend) {
    if (!trend || !focus.suite) {
        return trend ? trend_series(trend, focus.module ? focus.module->name : NULL) : NULL;
    }
    return focus.module ? NULL : trend_suite_series(trend, focus.suite->name);
}

const Suite *focus_carried(Focus focus) {
    const Suite *oldest = NULL;
    for (guint i = 0; i < focus.report->suites->len; i++) {
        const Suite *suite = focus.report->suites->pdata[i];
        bool has_say =
            (!focus.suite || focus.suite == suite) && report_totals_of(suite->report, focus.module);
        if (suite->is_carried && has_say &&
            (!oldest || suite->carried_date < oldest->carried_date)) {
            oldest = suite;
        }
    }
    return oldest;
}
