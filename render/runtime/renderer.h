#pragma once

#include "mesh.h"
#include "pass.h"
#include "program.h"
#include "program_inputs.h"

#include <functional>
#include <map>
#include <string>

namespace fx {

struct Material {
    glm::vec4 color{1};
    float specular = 0;
    const Texture* texture = nullptr;
};

/// Whether the pass draws a texture that has this cutoff as a cut-out.
[[nodiscard]] bool cutsOut(const Pass& pass, float cutoff);

/// Draws meshes as a Pass says. It sets programs, uniforms and bindings, and no other GL state.
/// Whatever compiles a pass's own shader may throw ShaderError.
class Renderer {
public:
    /// Changes the GLSL of each program before it is compiled.
    using Adapter = std::function<void(Stages&)>;

    Renderer(std::string vertexSource, std::string fragmentSource, Adapter adapter = {});

    /// Readies the shaders for one object, so that Mesh::draw can follow with the result.
    const Layout& use(const Pass& pass, const Mesh& mesh, const glm::mat4& placement,
                      const Material& material);
    /// The same for a mesh of your own. The result says what each attribute location must hold.
    const Layout& use(const Pass& pass, bool ownColors, const glm::mat4& placement,
                      const Material& material);

    void draw(const Pass& pass, const Mesh& mesh, const glm::mat4& placement,
              const Material& material);

    /// Compiles now what use() would need, for a mesh with or without colours of its own. The
    /// result is null if the pass has no GLSL and no sampler of its own, and lasts until the next
    /// compile or prune().
    const ProgramInputs* prepare(const Pass& pass, bool ownColors, const Material& material);

    /// Deletes the programs of users' GLSL that is no longer needed, once there are more than a
    /// few. Each edit of a shader leaves some behind, and Mesa holds over a megabyte for each.
    void prune(const std::function<bool(const Shader&)>& needsShader,
               const std::function<bool(const Program&)>& needsProgram);

    /// How many programs it has compiled.
    [[nodiscard]] int compileCount() const { return m_compiled; }

private:
    /// A software renderer runs both sides of a branch, so costly features are compiled in or out.
    struct Variant {
        int lights; ///< -1 is unlit.
        bool plain; ///< Lit on one side, and of one colour.
        bool specular;
        bool textured;
        bool alphaTest;
        bool cutOut;
        bool sampled; ///< The pass replaces the object's texture.
        Shader shader;

        auto operator<=>(const Variant&) const = default;
    };

    struct LinkedProgram {
        Handle handle;
        std::optional<ProgramInputs> inputs{};
        std::map<const char*, int> locations{};

        /// `name` is a literal: its address is the key.
        int location(const char* name);
    };

    LinkedProgram& program(const Pass& pass, bool ownColors, const Material& material);
    LinkedProgram& ownProgram(const Pass& pass);
    [[nodiscard]] LinkedProgram link(Stages stages);
    static void setBuiltIns(LinkedProgram& p, const Drawing& drawing, const Material& material);
    static void setLights(LinkedProgram& program, const Pass& pass, const Material& material);

    std::string m_vertexSource;
    std::string m_fragmentSource;
    Adapter m_adapter;
    std::map<Variant, LinkedProgram> m_programs;
    std::array<std::map<Program, LinkedProgram>, 2> m_ownPrograms; ///< Without and with clipping.
    Samplers m_samplers;
    int m_compiled = 0;
    int m_compiledAtPrune = 0;
};

} // namespace fx
