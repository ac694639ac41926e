#include "renderer.h"

#include "opengl.h"
#include "program.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

namespace fx {
namespace {

/// A bit for each light that exists and shines. The shader has code for no others.
unsigned shining(const Pass& pass)
{
    return pass.lightMask & ((1U << std::min(static_cast<int>(pass.lights.size()), maxLights)) - 1);
}

bool cutsOut(const Pass& pass, const Material& material)
{
    return material.texture != nullptr && fx::cutsOut(pass, material.texture->cutoff());
}

/// Whether a fragment's colour can reach the picture, or decide that the fragment is discarded.
bool colorMatters(const Pass& pass, const Material& material)
{
    return pass.writesColor || pass.alphaFunc || pass.shader || pass.program ||
           cutsOut(pass, material);
}

std::string define(const char* name, int value)
{
    return std::string("#define ") + name + " " + std::to_string(value) + "\n";
}

constexpr const char* version = "#version 330 core\n";
constexpr std::size_t mostKept = 512; // For a caller that doesn't prune.

/// The stage with a main() round its own, which clips where that one has put the vertex.
std::string withClipping(std::string vertex)
{
    vertex.insert(vertex.find('\n', vertex.rfind("#version")) + 1, "#define main fxUnclipped\n");
    vertex += "\n#undef main\nuniform vec4 fxClipping[6];\nvoid main()\n{\n    fxUnclipped();\n";
    for (const std::string i : {"0", "1", "2", "3", "4", "5"})
        vertex.append("    gl_ClipDistance[")
            .append(i)
            .append("] = dot(fxClipping[")
            .append(i)
            .append("], gl_Position);\n");
    return vertex + "}\n";
}

bool addsClipping(const Pass& pass)
{
    return pass.program && pass.program->addsClipping && !pass.clipPlanes.empty();
}

} // namespace

bool cutsOut(const Pass& pass, float cutoff)
{
    return cutoff > 0 && pass.texture && !pass.program && !pass.samplers.contains("");
}

Renderer::Renderer(std::string vertexSource, std::string fragmentSource, Adapter adapter)
    : m_vertexSource(std::move(vertexSource)), m_fragmentSource(std::move(fragmentSource)),
      m_adapter(std::move(adapter))
{
}

const Layout& Renderer::use(const Pass& pass, const Mesh& mesh, const glm::mat4& placement,
                            const Material& material)
{
    return use(pass, mesh.hasColors(), placement, material);
}

const Layout& Renderer::use(const Pass& pass, bool ownColors, const glm::mat4& placement,
                            const Material& material)
{
    LinkedProgram& p = program(pass, ownColors, material);
    glUseProgram(p.handle.name());
    const Drawing drawing{pass, pass.model * placement, pass.color.value_or(material.color)};
    if (!pass.program)
        setBuiltIns(p, drawing, material);
    if (!p.inputs) {
        if (material.texture)
            material.texture->bind();
        return builtInLayout;
    }
    p.inputs->set(drawing, material.texture, m_samplers);
    if (addsClipping(pass)) {
        const glm::dmat4 toWorld = glm::inverse(glm::dmat4(pass.projection * pass.view));
        std::array<glm::vec4, maxClipPlanes> planes = pass.allClipPlanes();
        for (std::size_t i = 0; i < pass.clipPlanes.size() && i < planes.size(); ++i)
            planes[i] = glm::dvec4(planes[i]) * toWorld;
        glUniform4fv(p.location("fxClipping"), maxClipPlanes, glm::value_ptr(planes[0]));
    }
    return p.inputs->layout();
}

void Renderer::setBuiltIns(LinkedProgram& p, const Drawing& drawing, const Material& material)
{
    const auto& [pass, model, color] = drawing;
    const glm::mat4 viewProjection = pass.projection * pass.view;
    glUniformMatrix4fv(p.location("uModel"), 1, GL_FALSE, glm::value_ptr(model));
    glUniformMatrix3fv(p.location("uNormalMatrix"), 1, GL_FALSE,
                       glm::value_ptr(normalMatrix(model)));
    glUniformMatrix4fv(p.location("uViewProjection"), 1, GL_FALSE, glm::value_ptr(viewProjection));
    glUniform4fv(p.location("uClipPlanes"), maxClipPlanes, glm::value_ptr(pass.allClipPlanes()[0]));
    glUniform4fv(p.location("uColor"), 1, glm::value_ptr(color));
    glUniform1f(p.location("uOwnColors"), pass.color ? 0.0F : 1.0F);
    glUniform1f(p.location("uGrow"), pass.growth);
    if (pass.lighting)
        setLights(p, pass, material);
    if (pass.alphaFunc) {
        glUniform1i(p.location("uAlphaFunc"), *pass.alphaFunc);
        glUniform1f(p.location("uAlphaRef"), std::clamp(pass.alphaRef, 0.0F, 1.0F));
    }
    if (cutsOut(pass, material))
        glUniform1f(p.location("uCutoff"), material.texture->cutoff());
    if (pass.shader) {
        glUniform1f(p.location("time"), static_cast<float>(pass.time));
        glUniform4fv(p.location("value"), 1, glm::value_ptr(pass.shaderValue));
    }
}

void Renderer::draw(const Pass& pass, const Mesh& mesh, const glm::mat4& placement,
                    const Material& material)
{
    std::optional<Pass> unlit;
    // A software renderer would shade every fragment, and then drop the result.
    if (!colorMatters(pass, material)) {
        unlit = pass;
        unlit->lighting = unlit->texture = false;
    }
    const Layout& layout = use(unlit ? *unlit : pass, mesh, placement, material);
    mesh.draw(0, mesh.triangleCount(), layout, pass.instances);
}

const ProgramInputs* Renderer::prepare(const Pass& pass, bool ownColors, const Material& material)
{
    const std::optional<ProgramInputs>& inputs = program(pass, ownColors, material).inputs;
    return inputs ? &*inputs : nullptr;
}

void Renderer::setLights(LinkedProgram& program, const Pass& pass, const Material& material)
{
    std::array<glm::vec4, maxLights> positions{};
    std::array<glm::vec3, maxLights> colors{};
    int count = 0;
    for (int i = 0; i < maxLights; ++i) {
        if ((shining(pass) >> i & 1U) != 0) {
            positions[count] = pass.lightPosition(i);
            colors[count++] = pass.lights[i].color;
        }
    }
    glUniform4fv(program.location("uLightPositions"), count, glm::value_ptr(positions[0]));
    glUniform3fv(program.location("uLightColors"), count, glm::value_ptr(colors[0]));
    glUniform3fv(program.location("uAmbient"), 1, glm::value_ptr(pass.ambient));
    glUniform1f(program.location("uBackSign"), pass.twoSided ? -1.0F : 1.0F);
    if (material.specular != 0) {
        glUniform1f(program.location("uSpecular"), material.specular);
        glUniform3fv(program.location("uEye"), 1, glm::value_ptr(glm::inverse(pass.view)[3]));
    }
}

Renderer::LinkedProgram& Renderer::program(const Pass& pass, bool ownColors,
                                           const Material& material)
{
    if (pass.program)
        return ownProgram(pass);
    const bool sampled = pass.texture && pass.samplers.contains("");
    const Variant variant{
        pass.lighting ? static_cast<int>(std::bitset<maxLights>(shining(pass)).count()) : -1,
        !ownColors && !pass.twoSided,
        pass.lighting && material.specular != 0,
        sampled || (pass.texture && material.texture != nullptr),
        pass.alphaFunc.has_value(),
        cutsOut(pass, material),
        sampled,
        pass.shader ? *pass.shader : Shader{}};
    if (const auto found = m_programs.find(variant); found != m_programs.end())
        return found->second;

    if (m_programs.size() >= mostKept)
        m_programs.clear();
    const Shader& own = variant.shader;
    const std::string defines =
        version + define("LIGHTS", variant.lights) + define("PLAIN", variant.plain) +
        define("SPECULAR", variant.specular) + define("TEXTURED", variant.textured) +
        define("ALPHA_TEST", variant.alphaTest) + define("CUT_OUT", variant.cutOut) +
        define("CUSTOM_VERTEX", !own.vertex.empty()) +
        define("CUSTOM_FRAGMENT", !own.fragment.empty());
    // The user's text goes last, so that errors carry its own line numbers.
    LinkedProgram linked = link({defines + m_vertexSource + "\n#line 1\n" + own.vertex + '\n',
                                 {},
                                 defines + m_fragmentSource + "\n#line 1\n" + own.fragment + '\n'});
    if (own != Shader{} || sampled)
        linked.inputs.emplace(linked.handle.name(), nullptr);
    return m_programs.emplace(variant, std::move(linked)).first->second;
}

Renderer::LinkedProgram& Renderer::ownProgram(const Pass& pass)
{
    const Program& own = *pass.program;
    std::map<Program, LinkedProgram>& programs = m_ownPrograms[addsClipping(pass) ? 1 : 0];
    if (const auto found = programs.find(own); found != programs.end())
        return found->second;
    if (programs.size() >= mostKept)
        programs.clear();

    Stages stages{addsClipping(pass) ? withClipping(own.vertex) : own.vertex, own.geometry,
                  own.fragment};
    if (own.vertex.empty())
        stages.vertex = version + define("CUSTOM_VERTEX", 0) + m_vertexSource;
    if (own.fragment.empty())
        stages.fragment =
            version +
            std::string("uniform vec4 uColor; out vec4 color; void main() { color = uColor; }");
    LinkedProgram linked = link(stages);
    linked.inputs.emplace(linked.handle.name(), &own.feeds);
    return programs.emplace(own, std::move(linked)).first->second;
}

void Renderer::prune(const std::function<bool(const Shader&)>& needsShader,
                     const std::function<bool(const Program&)>& needsProgram)
{
    if (std::exchange(m_compiledAtPrune, m_compiled) == m_compiled)
        return;
    const auto isSpentVariant = [&](const auto& entry) {
        return entry.first.shader != Shader{} && !needsShader(entry.first.shader);
    };
    const auto isSpent = [&](const auto& entry) { return !needsProgram(entry.first); };
    auto spent = std::ranges::count_if(m_programs, isSpentVariant);
    for (const auto& programs : m_ownPrograms)
        spent += std::ranges::count_if(programs, isSpent);
    constexpr int mostSpent = 16; // An undo, or another graph's turn, may want them again.
    if (spent <= mostSpent)
        return;
    std::erase_if(m_programs, isSpentVariant);
    for (auto& programs : m_ownPrograms)
        std::erase_if(programs, isSpent);
}

Renderer::LinkedProgram Renderer::link(Stages stages)
{
    if (m_adapter)
        m_adapter(stages);
    LinkedProgram linked{linkProgram(stages)};
    ++m_compiled;
    return linked;
}

int Renderer::LinkedProgram::location(const char* name)
{
    const auto [entry, isNew] = locations.try_emplace(name);
    if (isNew)
        entry->second = glGetUniformLocation(handle.name(), name);
    return entry->second;
}

} // namespace fx
