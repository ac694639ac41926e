// Reports that a triangle covers a pixel, and with which face.
out vec4 report;

void main()
{
    report = vec4(0.0, 0.0, gl_FrontFacing ? 1.0 : 0.0, 1.0);
}
