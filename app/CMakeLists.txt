add_headers(app_headers
    HEADERS <QtCore/QtCore> <deque> <list> <map> <unordered_map> <algorithm> <chrono> <coroutine> <functional> <memory> <optional> <tl/expected.hpp>
    USES Qt6::Core Qt6::Network tl::expected)

# Each layer may use only those above it. None links Qt Gui or Widgets.
add_layer(base app_headers Qt6::Core tl::expected)
add_layer(json app_headers sk_base PRIVATE Boost::json)
add_layer(core app_headers sk_json)
add_layer(sql app_headers sk_base PRIVATE SQLite::SQLite3)
add_layer(net app_headers sk_core sk_sql Qt6::Network)
add_layer(cloud app_headers sk_net)
