import { kernport } from 'kernport/plugin';

export default { plugins: [kernport.vite()] };
