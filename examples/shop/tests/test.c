#include "../src/shop.h"

#include <assert.h>

int main(void) {
    assert(cart_total((int[]){300, 200}, 2) == 500);
    assert(tax_on(500, 0) == 100);
    assert(tax_on(500, 1) == 25);
}
