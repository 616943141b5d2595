#pragma once

#include "app/base/task.h"
#include "app/json/value.h"
#include "app/models/table_model.h"

namespace sk
{

/// Two values, indented, line against line. Long stretches that are the same are folded into one row.
class SideBySideModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Left, Right };

    SideBySideModel();

    Task<> compare(json::Value before, json::Value after);

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;

private:
    struct Row {
        std::array<qsizetype, 2> line{-1, -1};
        bool differs = false;
        qsizetype folded = 0;
    };

    struct Sides {
        std::array<QByteArray, 2> texts;
        std::array<std::vector<std::string_view>, 2> lines;
    };

    static QList<Row> lineUp(const Sides& sides);

    Sides m_sides;
    QList<Row> m_rows;
};

} // namespace sk
