// Holds the C API to its conventions. It prints the first check that fails.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cocos_rs.h"

#define CHECK(condition) ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))
#define FAILED_WITH(text) (strstr(cocos_rs_last_error(), text) != NULL)

typedef struct {
    int calls, frees;
} Tally;

static void count(CocosRsNode node, void* tally) { ((Tally*)tally)->calls += node != NULL; }
static void count_free(void* tally) { ++((Tally*)tally)->frees; }

static void remove_own_node(CocosRsNode node, float seconds, void* tally) {
    cocos_rs_node_remove(node);
    CHECK(seconds == 0.25f && cocos_rs_node_parent(node) == NULL);
    CHECK(!cocos_rs_app_step(1) && FAILED_WITH("in the middle of a frame"));
    count(node, tally);
}

static void step(int frames) {
    while (frames-- > 0) CHECK(cocos_rs_app_step(0.25f));
}

static CocosRsNode add(CocosRsNode parent, CocosRsNode child) {
    cocos_rs_node_add_child(parent, child);
    cocos_rs_node_release(child);
    return child;
}

static void check_errors(CocosRsNode scene) {
    Tally refused = {0, 0};
    CHECK(!cocos_rs_sprite_load("absent.png") && FAILED_WITH("cocos_rs_sprite_load: cannot load \"absent.png\""));
    CHECK(!cocos_rs_sprite_load(NULL) && FAILED_WITH("the string is null"));
    CHECK(!cocos_rs_label_new("\xff", "DejaVu Sans", 10) && FAILED_WITH("not UTF-8"));
    CHECK(!cocos_rs_label_text(scene) && FAILED_WITH("not a label"));
    CHECK(cocos_rs_node_rotation(NULL) == 0 && FAILED_WITH("the node is null"));
    CHECK(!cocos_rs_sound_play("absent.wav", 1, false) && FAILED_WITH("absent.wav"));
    CHECK(!cocos_rs_action_ease(cocos_rs_action_wait(1), 9, true, true) && FAILED_WITH("no curve 9"));
    CHECK(!cocos_rs_node_every(NULL, 1, count, &refused, count_free));
    CHECK(!cocos_rs_node_every(scene, 1, NULL, &refused, count_free));
    CHECK(!cocos_rs_action_sequence(NULL, cocos_rs_action_call(count, &refused, count_free)));
    cocos_rs_node_release(NULL);
    CHECK(refused.calls == 0 && refused.frees == 3);
}

static void check_tree(CocosRsNode scene) {
    CocosRsNode label = add(scene, cocos_rs_label_new("caf\xc3\xa9", "DejaVu Sans", 20));
    cocos_rs_node_set_name(label, "title");
    CHECK(cocos_rs_node_child_named(scene, "title") == label && cocos_rs_node_parent(label) == scene);
    CHECK(cocos_rs_node_child_count(scene) == 1 && cocos_rs_node_child_at(scene, 0) == label);
    CHECK(!cocos_rs_node_child_at(scene, 1) && strcmp(cocos_rs_label_text(label), "caf\xc3\xa9") == 0);
    cocos_rs_node_remove(cocos_rs_node_retain(label));
    CHECK(!cocos_rs_node_is_running(label) && strcmp(cocos_rs_node_name(label), "title") == 0);
    cocos_rs_node_release(label);
}

static void check_callbacks(CocosRsNode scene) {
    Tally timer = {0, 0}, update = {0, 0}, arrival = {0, 0};
    CocosRsNode node = add(scene, cocos_rs_node_new());
    CocosRsCallbackId id = cocos_rs_node_every(node, 0.5f, count, &timer, count_free);
    CocosRsAction move = cocos_rs_action_move_by(1, (CocosRsVec2){40, 0});
    move = cocos_rs_action_ease(move, COCOS_RS_CURVE_BOUNCE, false, true);
    cocos_rs_node_run(node, cocos_rs_action_sequence(move, cocos_rs_action_call(count, &arrival, count_free)));
    step(6);
    cocos_rs_node_cancel(node, id);
    step(4);
    CHECK(timer.calls == 2 && timer.frees == 1 && arrival.calls == 1 && arrival.frees == 1);
    CHECK(cocos_rs_node_position(node).x == 40);
    cocos_rs_node_on_update(node, remove_own_node, &update, count_free);
    step(3);
    CHECK(update.calls == 1 && update.frees == 1);
}

int main(void) {
    CHECK(cocos_rs_abi_version() == COCOS_RS_ABI_VERSION && cocos_rs_app_open("C", 100, 100));
    CocosRsNode scene = cocos_rs_scene_new();
    cocos_rs_director_replace_scene(scene);
    cocos_rs_node_release(scene);
    step(1);
    CHECK(cocos_rs_director_scene() == scene);
    check_errors(scene);
    check_tree(scene);
    check_callbacks(scene);
    cocos_rs_save_set("best", "12");
    CHECK(strcmp(cocos_rs_save_get("best"), "12") == 0 && !cocos_rs_save_get("worst"));
    cocos_rs_app_close();
    return 0;
}
