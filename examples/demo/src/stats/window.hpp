#pragma once

namespace ramble {

// The last `Size` values.
template <typename Value, unsigned Size> class Window {
  public:
    void push(Value value) {
        values[pushed++ % Size] = value;
    }

    Value mean() const {
        unsigned count = pushed < Size ? pushed : Size;
        Value sum = 0;
        for (unsigned i = 0; i < count; i++) {
            sum += values[i];
        }
        return count ? sum / count : sum;
    }

  private:
    Value values[Size] = {};
    unsigned pushed = 0;
};

} // namespace ramble
