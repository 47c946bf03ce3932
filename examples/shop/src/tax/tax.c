#include "../shop.h"

int tax_on(int total, int is_food) {
    if (is_food) {
        return total / 20;
    }
    return total / 5;
}
