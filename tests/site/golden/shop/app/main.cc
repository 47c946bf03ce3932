namespace shop {
int last_price(int price, bool halve) noexcept;
int with_vat(int price);
} // namespace shop

int main() {
    return shop::with_vat(shop::last_price(10, false)) - 12;
}
