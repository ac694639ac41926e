#include "frame/rewrite.h"

namespace frisket {

Frame withSteps(const Frame& frame, const std::function<std::vector<Step>(const Step&)>& change)
{
    Frame result = frame;
    auto& items = result.items;
    items.clear();
    std::vector<std::size_t> open;
    for (const auto& item : frame.items) {
        if (const auto* step = std::get_if<Step>(&item)) {
            std::ranges::copy(change(*step), std::back_inserter(items));
        } else if (const auto* end = std::get_if<EndRepeat>(&item)) {
            const std::size_t begin = open.back();
            open.pop_back();
            std::get<Repeat>(items[begin]).end = items.size();
            if (begin + 1 == items.size())
                items.pop_back();
            else
                items.emplace_back(EndRepeat{end->node, begin});
        } else {
            open.push_back(items.size());
            items.push_back(item);
        }
    }
    return result;
}

} // namespace frisket
