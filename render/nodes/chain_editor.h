#pragma once

#include "frame/frame.h"

namespace frisket {

class Arguments;

/// Changes a chain on behalf of one node.
class ChainEditor {
public:
    ChainEditor(Frame& frame, ChainState& chain, NodeRef node)
        : m_frame(frame), m_chain(chain), m_node(node)
    {
    }

    /// Does all that the node does.
    void run(const Arguments& arguments);

    [[nodiscard]] Number operator[](Setting setting) const
    {
        m_frame.settingsRead[setting] = true;
        return m_chain.values[setting];
    }
    /// A size is kept from falling to where GL would refuse it.
    void set(Setting setting, Number value);
    /// Gives each setting its value, or all of them the only one.
    void set(const std::vector<Setting>& settings, const Numbers& values);
    void call(const Method& method, Numbers arguments = {},
              std::shared_ptr<const fx::Shader> shader = {});
    void bind(Binding binding, Numbers arguments = {});
    /// Binds a product of the other chain's matrices.
    void read(const ChainState& other, binding::Matrix matrix);

    /// Also puts the viewport over all of it.
    void drawInto(const FramebufferChoice& target);
    /// A box is left, bottom, width and height: in pixels, or as fractions of the target.
    void setViewport(const Numbers& box, bool isFraction);
    void setScissor(const Numbers& box, bool isFraction);

private:
    [[nodiscard]] Numbers inPixels(Numbers fractions) const;
    void noteResolution();

    Frame& m_frame;
    ChainState& m_chain;
    NodeRef m_node;
};

} // namespace frisket
