// What a node type's effect and summary are given.
#pragma once

#include "frame/frame.h"
#include "model/graph.h"

#include <QDir>

namespace frisket {

/// A node's parameters that no wire can drive.
class Constants {
public:
    explicit Constants(const Node& node) : m_node(node) {}

    [[nodiscard]] const Node& node() const { return m_node; }
    [[nodiscard]] bool on(const QString& name) const;
    [[nodiscard]] const QString& text(const QString& name) const;
    [[nodiscard]] const QStringList& flags(const QString& name) const;
    [[nodiscard]] const Rows& rows(const QString& name) const;
    [[nodiscard]] const NamedNumbers& namedNumbers(const QString& name) const;
    [[nodiscard]] const NamedWords& namedWords(const QString& name) const;

private:
    const Node& m_node;
};

/// A node's parameters, with the values on its wires in place of its own.
class Arguments : public Constants {
public:
    /// Files are found relative to `folder`.
    Arguments(const Node& node, Frame& frame, NodeRef ref, const QDir& folder)
        : Constants(node), m_frame(frame), m_ref(ref), m_folder(folder)
    {
    }

    void drive(const QString& name, Numbers value) { m_driven[name] = std::move(value); }
    void supply(const QString& port, const TextureSource& source) { m_resources[port] = source; }
    void supply(const ChainState& chain) { m_otherChain = &chain; }

    /// What is wired to a port: no texture, or the window, if nothing is.
    [[nodiscard]] TextureSource texture(const QString& port) const;
    [[nodiscard]] FramebufferChoice framebuffer(const QString& port) const
    {
        return texture(port).framebuffer;
    }
    /// The chain at the port `from`, or null.
    [[nodiscard]] const ChainState* otherChain() const { return m_otherChain; }
    /// What a wire gives to a port, or null.
    [[nodiscard]] const Numbers* driven(const QString& port) const;

    [[nodiscard]] Frame& frame() const { return m_frame; }
    [[nodiscard]] NodeRef ref() const { return m_ref; }
    [[nodiscard]] const QDir& folder() const { return m_folder; }

    /// A number; a switch as 0 or 1; a choice as its GL enum.
    [[nodiscard]] Number operator[](const QString& name) const { return numbers(name).front(); }
    [[nodiscard]] Numbers numbers(const QString& name) const;

    /// A formula of frame/formulas.h, as a constant if it can be.
    [[nodiscard]] Number compute(const QString& name, Number a, Number b = {}) const;
    /// The time, which makes the frame an animation.
    [[nodiscard]] Number time() const;
    /// Throws an Error that names the node.
    [[noreturn]] void refuse(const QString& cause) const;
    [[nodiscard]] QString id() const { return m_frame.id(m_ref); }

private:
    Frame& m_frame;
    NodeRef m_ref;
    const QDir& m_folder;
    std::map<QString, Numbers> m_driven;
    std::map<QString, TextureSource> m_resources;
    const ChainState* m_otherChain = nullptr;
};

/// A node's parameters as short text. Each value is tagged, so that summarize() can say where it
/// is.
class Summary : public Constants {
public:
    // From Unicode's private use area. A tag opens with this plus 4 × the parameter + the
    // component.
    static constexpr char16_t closingTag = 0xE000;
    static constexpr char16_t openingTag = 0xE001;

    explicit Summary(const Node& node, NamedNumbers live = {})
        : Constants(node), m_live(std::move(live))
    {
    }

    /// A driven parameter shows in angle quotes: its live value, or else its name.
    [[nodiscard]] QString operator[](const QString& name) const;
    /// Any words, as standing for a parameter or for one number of it.
    [[nodiscard]] QString tagged(const QString& name, const QString& text, int component = 0) const;
    /// Whether it is driven, or differs from its default.
    [[nodiscard]] bool changed(const QString& name) const;

private:
    NamedNumbers m_live;
};

/// A geometry node: a mesh of its own, or its inputs and what is done to them.
struct Geometry {
    std::optional<Part> part{};
    std::optional<Placement> placement{};
    std::optional<Volume> volume{};
};

} // namespace frisket
