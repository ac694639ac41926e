// Reports that a triangle covers a pixel. Under MIN blending, x and y keep the first and the last.
out vec4 report;

void main()
{
    report = vec4(gl_PrimitiveID, -gl_PrimitiveID, gl_FrontFacing ? 1.0 : 0.0, 1.0);
}
