out vec4 fragColor;

void main()
{
    fragColor = surface();
}
