#include "draw/mask.h"

#include <math.h>

/* Three box blurs are close to a Gaussian one, and cost the same at any radius. */
enum {
    BLUR_PASSES = 3
};

Mask *mask_new(int left, int top, int width, int height) {
    Mask *mask = g_malloc0(sizeof(Mask) + (size_t)width * height);
    mask->left = left;
    mask->top = top;
    mask->width = width;
    mask->height = height;
    return mask;
}

void mask_add(Mask *mask, const Mask *part, int x, int y) {
    int left = part->left + x - mask->left;
    int top = part->top + y - mask->top;
    int columns = MIN(part->width, mask->width - left);
    int rows = MIN(part->height, mask->height - top);
    for (int row = MAX(0, -top); row < rows; row++) {
        for (int column = MAX(0, -left); column < columns; column++) {
            uint8_t *sum = &mask->coverage[(top + row) * mask->width + left + column];
            *sum = MIN(255, *sum + part->coverage[row * part->width + column]);
        }
    }
}

Mask *mask_union(const Mask *a, const Mask *b) {
    int left = MIN(a->left, b->left);
    int top = MIN(a->top, b->top);
    Mask *both = mask_new(left, top, MAX(a->left + a->width, b->left + b->width) - left,
                          MAX(a->top + a->height, b->top + b->height) - top);
    mask_add(both, a, 0, 0);
    mask_add(both, b, 0, 0);
    return both;
}

static int box_radius(double deviation) {
    return (int)lround((sqrt(4 * deviation * deviation + 1) - 1) / 2);
}

int mask_blur_reach(double deviation) {
    return BLUR_PASSES * box_radius(deviation);
}

/* `sums` has room for `count + 1` running totals. */
static void blur_line(uint8_t *line, int count, int stride, int radius, uint32_t *sums) {
    float share = 1.0F / (float)(2 * radius + 1);
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        for (int i = 0; i < count; i++) {
            sums[i + 1] = sums[i] + line[i * stride];
        }
        for (int i = 0; i < count; i++) {
            uint32_t sum = sums[MIN(count, i + radius + 1)] - sums[MAX(0, i - radius)];
            line[i * stride] = (uint8_t)((float)(2 * sum + 2 * radius + 1) * share / 2);
        }
    }
}

void mask_blur(Mask *mask, double deviation) {
    int radius = box_radius(deviation);
    g_autofree uint32_t *sums = g_new0(uint32_t, MAX(mask->width, mask->height) + 1);
    for (int row = 0; radius && row < mask->height; row++) {
        blur_line(&mask->coverage[row * mask->width], mask->width, 1, radius, sums);
    }
    for (int column = 0; radius && column < mask->width; column++) {
        blur_line(&mask->coverage[column], mask->height, mask->width, radius, sums);
    }
}
