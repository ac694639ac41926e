#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace frisket {

/// What one graph gets.
struct Marks {
    struct Criterion {
        QString name;
        double weight;
        double earned;        ///< From 0 to 1.
        QByteArray picture{}; ///< A PNG of what is wrong, if anything is.
        QString why{}; ///< For the first view that is wrong: what happens at the ringed pixel.
        bool isHidden = false;
    };
    struct Finding {
        QString code;
        QString message;
    };

    QString fault{}; ///< Why it couldn't be marked, if it couldn't.
    std::vector<Criterion> criteria{};
    std::vector<Finding> findings{};
    QStringList remarks{};
    QString cause{};       ///< That of the Parting in `why`.
    QString fingerprint{}; ///< The same for graphs that differ only in their layout and camera.
    QString copiedEffect{};

    /// From 0 to 100, rounded down to a tenth.
    [[nodiscard]] double score() const;
    /// The findings' codes, each once, or else the cause.
    [[nodiscard]] QStringList codes() const;
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Marks fromJson(const QJsonObject& object);
};

} // namespace frisket
