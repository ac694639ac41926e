// Reports that a triangle covers a pixel.
out vec4 report;

void main()
{
    report = vec4(1.0);
}
