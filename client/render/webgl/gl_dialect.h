/* WebGL 2, which is OpenGL ES 3.0. The build puts either this folder or opengl/ on the path. */
#pragma once
#include <GLES3/gl3.h>

/* Goes before each shader. */
#define GLSL_PREAMBLE                                                \
    "#version 300 es\nprecision highp float; precision highp int;\n" \
    "precision mediump sampler2D; precision mediump sampler2DArray;\n"
