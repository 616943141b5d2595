#pragma once

#include "app/editing/document.h"
#include "app/models/table_model.h"

namespace sk
{

/// An open entry's users and attributes, which can be edited, and its times, revision and size.
class MetadataModel : public TableModel
{
    Q_OBJECT

public:
    enum Row { Users, Attributes, Written, Created, Size, RevisionRow, RowCount };
    enum Column { Name, Value };

    MetadataModel(Document& document, Clock& clock, bool editable);

    int size() const override { return RowCount; }
    Cell cell(int row, int column) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Cell typedCell(const QString& text, bool isValid) const;
    Cell timeCell(Instant time) const;

    Document& m_document;
    Clock& m_clock;
    bool m_editable;
    qsizetype m_storedSize = 0;
    RevisionId m_measured;
};

} // namespace sk
