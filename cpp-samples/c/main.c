// A countdown, in the engine's loop or, with --own-loop, in this program's.
#include <stdio.h>
#include <string.h>

#include "cocos_rs.h"

static void tick(CocosRsNode label, void* data) {
    int* left = data;
    char text[16];
    snprintf(text, sizeof text, "%d", --*left);
    puts(text);
    cocos_rs_label_set_text(label, text);
    cocos_rs_node_run(
        label, cocos_rs_action_sequence(cocos_rs_action_scale_to(0.1f, 1.5f), cocos_rs_action_scale_to(0.2f, 1)));
    if (*left == 0) cocos_rs_director_end();
}

// The parent keeps the child, so the pointer stays good.
static CocosRsNode add(CocosRsNode parent, CocosRsNode child) {
    cocos_rs_node_set_position(child, (CocosRsVec2){240, 160});
    cocos_rs_node_add_child(parent, child);
    cocos_rs_node_release(child);
    return child;
}

int main(int argc, char** argv) {
    int left = 5;
    if (!cocos_rs_app_open("Hello from C", 480, 320)) return 1;

    CocosRsNode scene = cocos_rs_scene_new();
    CocosRsNode tile = add(scene, cocos_rs_sprite_new((CocosRsRgb){214, 72, 62}, (CocosRsSize){140, 140}));
    cocos_rs_node_run_forever(tile, cocos_rs_action_rotate_by(1, 90));
    cocos_rs_node_every(add(scene, cocos_rs_label_new("5", "DejaVu Sans", 64)), 1, tick, &left, NULL);
    cocos_rs_director_replace_scene(scene);
    cocos_rs_node_release(scene);

    if (argc > 1 && strcmp(argv[1], "--own-loop") == 0) {
        // A real host would wait for its own clock here.
        int steps = 0;
        while (cocos_rs_app_step(0.125f)) ++steps;
        cocos_rs_app_close();
        printf("%d steps\n", steps);
    } else {
        cocos_rs_app_run();
    }
    return 0;
}
