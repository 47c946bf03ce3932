#include "draw/scene.h"

static const void *own(Scene *scene, void *copy) {
    g_ptr_array_add(scene->copies, copy);
    return copy;
}

static Shape *add(Scene *scene, Shape shape) {
    g_array_append_val(scene->shapes, shape);
    return &g_array_index(scene->shapes, Shape, scene->shapes->len - 1);
}

Scene *scene_new(double width, double height, const char *title) {
    Scene *scene = g_new0(Scene, 1);
    scene->width = width;
    scene->height = height;
    scene->shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    scene->copies = g_ptr_array_new_with_free_func(g_free);
    scene->title = own(scene, font_clean_text(title));
    atomic_init(&scene->references, 1);
    return scene;
}

Scene *scene_keep(Scene *scene) {
    atomic_fetch_add(&scene->references, 1);
    return scene;
}

void scene_free(Scene *scene) {
    if (scene && atomic_fetch_sub(&scene->references, 1) == 1) {
        scene_free(scene->narrow);
        g_array_unref(scene->shapes);
        g_ptr_array_unref(scene->copies);
        g_free(scene);
    }
}

Shape *scene_add_box(Scene *scene, BoxShape box, Color fill) {
    if (box.tooltip) {
        box.tooltip = own(scene, font_clean_text(box.tooltip));
    }
    if (box.url) {
        box.url = own(scene, font_clean_text(box.url));
    }
    return add(scene, (Shape){.kind = SHAPE_BOX, .fill = fill, .box = box});
}

Shape *scene_add_path(Scene *scene, PathShape path, Color stroke, double stroke_width) {
    path.points = own(scene, g_memdup2(path.points, path.count * sizeof(Position)));
    Shape shape = {.kind = SHAPE_PATH, .stroke = stroke, .stroke_width = stroke_width};
    shape.path = path;
    return add(scene, shape);
}

Shape *scene_add_text(Scene *scene, TextShape text, Color fill) {
    text.text = own(scene, font_clean_text(text.text));
    return add(scene, (Shape){.kind = SHAPE_TEXT, .fill = fill, .text = text});
}
