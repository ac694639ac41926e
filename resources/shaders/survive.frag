// Alpha 1 for each fragment that surface() doesn't discard.
out vec4 report;

void main()
{
    surface();
    report = vec4(1.0);
}
