#include "../shop.h"

int cart_total(const int *prices, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += prices[i];
    }
    return total;
}

int cart_discount(int total, int is_member) {
    if (is_member) {
        return total / 10;
    }
    return 0;
}
