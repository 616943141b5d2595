#pragma once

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

    void compare(const json::Value& before, const json::Value& after);

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;

private:
    struct Row {
        std::array<qsizetype, 2> line{-1, -1};
        bool differs = false;
        qsizetype folded = 0;
    };

    std::array<QByteArray, 2> m_texts;
    std::array<std::vector<std::string_view>, 2> m_lines;
    QList<Row> m_rows;
};

} // namespace sk
