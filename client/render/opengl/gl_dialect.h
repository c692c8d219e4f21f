/* OpenGL 3.3. The build puts either this folder or webgl/ on the path. */
#pragma once
#include <glad/gl.h>

/* Goes before each shader. */
#define GLSL_PREAMBLE "#version 330 core\n"
