#pragma once

#include "app/session/limits_report.h"

class QDialog;
class QWidget;

namespace sk
{

/// Every error code, searchable by a number, a name or a line from a log.
QDialog* errorReference(QWidget* parent);
/// Works out the limits for any number of players.
QDialog* limitsCalculator(QWidget* parent, qint64 players, const BudgetSettings& budget);

} // namespace sk
