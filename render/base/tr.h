#pragma once

#include <QCoreApplication>

namespace frisket {

/// The translation context for text outside any QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(frisket::Tr)
};

} // namespace frisket
