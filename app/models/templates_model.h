#pragma once

#include "app/models/table_model.h"
#include "app/players/templates.h"

namespace sk
{

/// Templates, edited in place.
class TemplatesModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Store, Scope, Key, Kind };

    TemplatesModel();

    const Templates& templates() const { return m_templates; }
    void setTemplates(const Templates& templates) { replace(m_templates, templates); }
    /// Leaves out those that it has already.
    void add(Templates more);
    void remove(int row);

    int size() const override { return int(m_templates.size()); }
    Cell cell(int row, int column) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Templates m_templates;
};

} // namespace sk
