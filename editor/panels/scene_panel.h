#pragma once

#include "widgets/form.h"

namespace frisket {

/// Edits the title, the buffers, the camera and the lights.
class ScenePanel : public Form {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document, QWidget* parent = nullptr);

private:
    void follow();
    void addCamera();
    void addLight(int index);
    void addButton(const QString& text, const std::function<void(Scene&)>& change);
    /// `reach` gives the member of a Scene that the row stands for.
    template <class Reach>
    void addMember(Parameter parameter, Reach reach);

    std::optional<std::size_t> m_lightCount;
};

} // namespace frisket
