#pragma once

#include "export/cpp_text.h"
#include "frame/frame.h"

#include <QStringList>

#include <functional>

namespace frisket::cpp {

/// Writes a frame's Numbers as C++ that computes what the preview computes.
class NumberWriter {
public:
    /// `time` is the C++ for the time. `declare` takes any statement that must come first.
    NumberWriter(const Frame& frame, const QString& time,
                 std::function<void(const QString&)> declare);

    /// A call's arguments, one text each.
    [[nodiscard]] QStringList arguments(const std::vector<ArgumentType>& types,
                                        const Numbers& numbers);
    [[nodiscard]] QString argument(ArgumentType type, const Numbers& numbers);

private:
    struct Text {
        QString code;
        bool infix = false;
        std::optional<double> wholeBound{}; ///< Set if its type is int: its largest magnitude.
    };

    QString scalar(ArgumentType type, Number number);
    const Text& text(int expression);
    Text compose(const Expression& expression);

    const Frame& m_frame;
    std::function<void(const QString&)> m_declare;
    std::map<int, Text> m_texts;
    int m_temporaries = 0;
};

} // namespace frisket::cpp
