#include "tools/art/model.h"

#include <assert.h>

static void add_piece(Model *model, Affine frame, const ModelPart *part)
{
    assert(model->count < MODEL_MAX_PIECES);
    frame = affine_move(frame, part->at.x, part->at.y, part->at.z);
    frame = affine_pitch(affine_yaw(affine_roll(frame, part->turn.z), part->turn.y), part->turn.x);
    const Vector axes = { vec_length(frame.x), vec_length(frame.y), vec_length(frame.z) };
    const double stretch = greater(axes.x, greater(axes.y, axes.z));

    model->pieces[model->count++] = (ModelPiece){
        .part = *part,
        .colour =
            rgb_lighten(rgb(part->colour == TINT ? model->tint : part->colour), part->lighten),
        .to_local = affine_inverse(frame),
        .scale = lesser(axes.x, lesser(axes.y, axes.z)),
        .centre = frame.origin,
        .reach = sdf_reach(&part->shape) * stretch + part->blend + 1,
        .solid = model->solids,
    };
}

static void add_copies(Model *model, Affine frame, const ModelPart *part)
{
    for (int i = 0; i <= part->extra; i++) {
        const Vector offset = vec_scale(part->step, i);
        add_piece(model,
                  affine_roll(affine_move(frame, offset.x, offset.y, offset.z), part->spin * i),
                  part);
    }
}

void model_add(Model *model, Affine frame, const ModelPart *parts, size_t count)
{
    for (const ModelPart *part = parts; part < parts + count; part++) {
        if (part->join == JOIN_NEW) {
            model->solids++;
        }
        add_copies(model, frame, part);
        if (part->paired) {
            add_copies(model, affine_scale(frame, -1, 1, 1), part);
        }
    }
}
