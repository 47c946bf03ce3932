#pragma once

int cart_total(const int *prices, int count);
int cart_discount(int total, int is_member);
int tax_on(int total, int is_food);
