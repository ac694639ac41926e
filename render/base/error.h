#pragma once

#include <QString>

#include <stdexcept>
#include <utility>

namespace frisket {

/// Bad input or a failed operation, in words for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, QString node = {})
        : std::runtime_error(message.toStdString()), m_node(std::move(node))
    {
    }

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
    /// The id of the node at fault, if one is.
    [[nodiscard]] const QString& node() const { return m_node; }

private:
    QString m_node;
};

} // namespace frisket
