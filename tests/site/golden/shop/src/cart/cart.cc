#include "stack.h"

namespace shop {

int last_price(int price, bool halve) noexcept {
    Stack<int> prices;
    prices.push(price);
    if (halve) {
        Stack<double> halves;
        halves.push(price / 2.0);

        return static_cast<int>(halves.pop());
    }
    return prices.pop();
}

} // namespace shop
