// Core GL with GLFW and GLM: a crate with a rim.
#include <epoxy/gl.h>
#include <GLFW/glfw3.h>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

const char* vertexSource = R"(#version 330 core
uniform mat4 model, view, projection;
void main() {
    int face = gl_VertexID / 6, corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    vec3 p = vec3(corner % 2, corner / 2, face % 2) - 0.5;
    gl_Position = projection * view * model * vec4(face < 2 ? p : face < 4 ? p.zxy : p.yzx, 1);
})";
const char* fragmentSource = "#version 330 core\n"
                             "out vec4 color; void main() { color = vec4(1); }";

static void attach(GLuint program, GLenum stage, const char* source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

int main()
{
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(320, 240, "Rim", NULL, NULL);
    if (window == NULL) {
        glfwTerminate();
        return -1;
    }
    glfwMakeContextCurrent(window);
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertexSource);
    attach(program, GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(program);
    glUseProgram(program);
    unsigned int crateVAO;
    glGenVertexArrays(1, &crateVAO);
    const GLint where = glGetUniformLocation(program, "model");

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    while (!glfwWindowShouldClose(window)) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glm::mat4 view = glm::lookAt(glm::vec3(2.0f, 2.5f, 2.0f), glm::vec3(0.0f), glm::vec3(0, 0, 1));
        glm::mat4 projection = glm::perspective(glm::radians(45.0f), 320.0f / 240.0f, 0.1f, 50.0f);
        glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, &view[0][0]);
        glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, glm::value_ptr(projection));
        glBindVertexArray(crateVAO);

        glm::mat4 model(1.0f);
        model = glm::translate(model, glm::vec3(0.3f, 0.0f, -0.2f));
        model = glm::rotate(model, glm::radians(20.0f), glm::vec3(0.0f, 0.0f, 1.0f));
        glUniformMatrix4fv(where, 1, GL_FALSE, glm::value_ptr(model));
        glStencilFunc(GL_ALWAYS, 1, 0xFF);
        glDrawArrays(GL_TRIANGLES, 0, 36);

        const float rim = 1.2f;
        glUniformMatrix4fv(where, 1, GL_FALSE, glm::value_ptr(glm::scale(model, glm::vec3(rim))));
        glStencilFunc(GL_NOTEQUAL, static_cast<GLint>(3), 0x01);
        glDisable(GL_DEPTH_TEST);
        glDrawArrays(GL_TRIANGLES, 0, 36);
        glEnable(GL_DEPTH_TEST);

        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}
