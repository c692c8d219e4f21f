/* The chunks of a `.vox` file, checked and indexed. Coordinates are the file's own, with Z up. */
#pragma once
#include "shared/formats/vox_model.h"
#include "shared/formats/vox_transform.h"

#define VOX_TAG "VOX "

enum { VOX_COLOURS = 256 };

/* The three kinds of node in one: a transform has one child, a group any number, a shape none. */
typedef struct VoxNode {
    uint32_t id;
    uint32_t layer;
    uint32_t model;
    bool is_shape;
    bool hidden;
    VoxTransform transform;
    Bytes children; /* Ids of 4 bytes each. */
} VoxNode;

/* The arrays are owned, and the bytes in them borrowed from the file. */
typedef struct VoxFile {
    VoxModel *models;
    uint32_t model_count;
    VoxNode *nodes; /* Sorted by id. `hidden` takes the node's layer into account. */
    uint32_t node_count;
    uint32_t *hidden_layers;
    uint32_t hidden_layer_count;
    uint32_t later_frames;         /* Of animations, of which only the first frame is kept. */
    uint32_t palette[VOX_COLOURS]; /* 0xRRGGBB by colour index. Index 0 is empty space. */
} VoxFile;

/* Call vox_file_free whether or not it succeeds. */
bool vox_file_parse(VoxFile *vox, Bytes file, Error *error);
void vox_file_free(VoxFile *vox);
/* NULL if there is none with that id. */
const VoxNode *vox_file_node(const VoxFile *vox, uint32_t id);
