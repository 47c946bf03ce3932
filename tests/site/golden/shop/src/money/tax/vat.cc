namespace shop {

int with_vat(int price) {
    return price + price / 5;
}

int without_vat(int price) {
    return price - price / 6;
}

} // namespace shop
