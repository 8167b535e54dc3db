#version 300 es
precision highp float;
uniform highp sampler2D from, to;
uniform float progress;
// The viewport's width and height in pixels, and its pixels to one logical pixel.
uniform vec3 view;
in vec2 uv;
out vec4 color;
