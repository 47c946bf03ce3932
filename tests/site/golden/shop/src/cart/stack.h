#pragma once

#include <vector>

namespace shop {

template <typename T> class Stack {
  public:
    void push(T item) {
        items.push_back(item);
    }

    T pop() {
        T item = items.back();
        items.pop_back();
        return item;
    }

  private:
    std::vector<T> items;
};

} // namespace shop
